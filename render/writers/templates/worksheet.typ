// Trace sheets, or their key. render/worksheet/document.py makes the data.
#let data = json(bytes(sys.inputs.data))
#let words = data.words
#let faint = luma(85)
#let rule = 0.5pt + luma(130)
#let sans(..args) = text(weight: "semibold", ..args)

#set document(title: if data.key { words.key_title } else { data.title }, date: none)
#set page(paper: data.paper, margin: (x: 16mm, y: 14mm))
#set text(font: "IBM Plex Sans", size: 10pt, lang: data.language)
#set par(leading: 0.5em, spacing: 0.9em)
#set list(spacing: 0.65em)
#set table(stroke: rule, inset: (x: 5pt, y: 4pt))

#let blank = box(width: 1fr, stroke: (bottom: rule), outset: (bottom: 2pt))
#let states(names) = names.map(box).join(h(0.55em, weak: true) + sym.zws)
#let entry((name, priority)) = box[#name#if priority != "" [ #text(9.5pt, faint, priority)]]
#let header(corner) = {
  grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    align: bottom,
    sans(16pt, data.title), sans(11pt, faint, corner),
  )
  v(-4pt)
  line(length: 100%, stroke: 1pt)
}

// Row 0 is filled in on the sheet too, to show how entries are written.
#let cells((before, todo)) = (..before, todo.map(entry).join(h(1.3em, weak: true) + sym.zws))
#let steps(body, rows: auto) = table(
  columns: (11mm,) + (13mm,) * (data.columns.len() - 3) + (auto, 1fr),
  rows: rows,
  align: (x, _) => horizon + if x == data.columns.len() - 1 { left } else { center },
  fill: (_, y) => if y == 0 { luma(235) },
  table.header(..data.columns.enumerate().map(((x, name)) => {
    let cell = sans(8.5pt, name)
    if x == data.columns.len() - 2 { pad(x: 7mm, cell) } else { cell }
  })),
  ..body.flatten(),
)

// A large figure gets the whole width, and as much height as the table can spare.
#let problem(sheet, drawing) = {
  let picture = image.with(bytes(drawing), format: "svg", width: 100%, fit: "contain")
  let task = strong(sheet.task)
  let rules(some) = text(8.5pt, list(..some))
  if sheet.wide {
    let halves = sheet.rules.chunks(calc.ceil(sheet.rules.len() / 2)).map(rules)
    stack(
      spacing: 2.5mm,
      picture(height: calc.clamp(185 - 5.8 * data.rows, 55, 98) * 1mm),
      task,
      grid(columns: (1fr, 1fr), column-gutter: 5mm, ..halves),
    )
  } else {
    let words = task + rules(sheet.rules)
    grid(columns: (98mm, 1fr), column-gutter: 4mm, align: horizon, picture(height: 70mm), words)
  }
}

#let question(sheet) = grid(
  rows: (auto, auto, 1fr, auto),
  row-gutter: 3mm,
  [#header(sheet.heading) #v(3mm) #sans(9pt, words.name) #blank #h(45%)],
  problem(sheet, sheet.figure),
  block(height: 100%, steps(
    rows: (auto, auto, 1fr),
    (
      cells(sheet.steps.first()),
      range(data.rows).map(step => (str(step + 1),) + ([],) * (data.columns.len() - 1)),
    ),
  )),
  pad(top: 5mm)[#sans(9pt, words.path) #blank #h(1em) #sans(9pt, words.cost) #box(width: 22mm, blank)],
)

#let answer(sheet) = {
  header(if data.sheets.len() > 1 { sheet.key_heading } else { words.key })
  problem(sheet, sheet.solution)
  steps(sheet.steps.map(cells))
  [#sans(9pt, words.path) #h(0.5em) #states(sheet.path) #h(1fr)]
  [ #sans(9pt, words.cost) #h(0.5em) #sheet.cost]
  if sheet.mistakes != () {
    block(breakable: false, above: 1.5em)[
      #sans(9pt, words.mistakes)
      #list(..sheet.mistakes)
    ]
  }
}

#let overview = {
  header(words.key)
  set text(9.5pt)
  table(
    columns: (auto, 3fr, 2fr, auto),
    align: (x, _) => if x in (0, 3) { center } else { left },
    fill: (_, y) => if y == 0 { luma(235) },
    table.header(..(words.sheet, words.takes, words.path, words.cost).map(name => sans(8.5pt, name))),
    ..data.sheets.enumerate(start: 1).map(((number, sheet)) => {
      (str(number), states(sheet.takes), states(sheet.path), sheet.cost)
    }).flatten(),
  )
}

#for sheet in data.sheets {
  page(if data.key { answer(sheet) } else { question(sheet) })
}
#if data.key and data.sheets.len() > 1 { page(overview) }
