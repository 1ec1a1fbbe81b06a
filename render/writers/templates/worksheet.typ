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

#show "∞": set text(1.25em)

#let blank = box(width: 1fr, stroke: (bottom: rule), outset: (bottom: 2pt))
#let states(names) = names.map(box).join(h(0.55em, weak: true) + sym.zws)
#let item((name, note, crossed-out)) = box({
  if crossed-out { strike(stroke: 0.8pt, extent: 1.5pt, name) } else { name }
  if note != "" and data.table == "steps" { sub(typographic: false, size: 0.75em, note) }
  if note != "" and data.table != "steps" [ #text(9pt, faint, note)]
})
#let narrowed(body) = layout(room => {
  let share = calc.min(1, room.width / calc.max(measure(body).width, 1pt))
  scale(share * 100%, reflow: true, box(width: measure(body).width + 0.1pt, body))
})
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

// render/worksheet/tables.py fills the three kinds.
#let trace(columns, body, rows: auto, letters: 0) = {
  let last = columns.len() - 1
  let fit = if data.table == "steps" { narrowed } else { it => it }
  let cell(items) = items.map(item).join(h(1.3em, weak: true) + sym.zws)
  set table(inset: (x: 2pt, y: 4pt)) if data.table == "steps"
  table(
    columns: (
      todo: (auto,) * last + (1fr,),
      nodes: (auto, 1fr, 1fr, auto),
      steps: (auto,) + (1fr,) * last,
    ).at(data.table),
    rows: rows,
    align: (x, _) => horizon + if data.table == "todo" and x == last { left } else { center },
    fill: (_, y) => if y == 0 { luma(235) },
    table.header(..columns.enumerate().map(((x, name)) => {
      let roomy = (todo: last - 1, nodes: 0).at(data.table, default: none)
      let title = sans(8.5pt, name)
      if x == roomy { pad(x: calc.clamp(1.5 * letters, 7, 16) * 1mm, title) } else if x == 0 { title } else { fit(title) }
    })),
    ..body.map(row => (cell(row.first()), ..row.slice(1).map(each => fit(cell(each))))).flatten(),
  )
}

// A large figure gets the whole width, and as much height as the table can spare.
#let problem(sheet, drawing) = {
  let picture = image.with(bytes(drawing), format: "svg", width: 100%, fit: "contain")
  let task = strong(sheet.task)
  let rules(some) = text(8.5pt, list(..some))
  if sheet.wide {
    let halves = sheet.rules.chunks(calc.ceil(sheet.rules.len() / 2)).map(rules)
    stack(
      spacing: 2.5mm,
      picture(height: calc.clamp(185 - 5.8 * (sheet.blank.len() - 1), 55, 98) * 1mm),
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
  block(height: 100%, trace(
    sheet.columns,
    sheet.blank,
    rows: (auto, auto, 1fr),
    letters: calc.max(0, ..sheet.takes.map(str.len)),
  )),
  pad(top: 5mm)[#sans(9pt, words.path) #blank #h(1em) #sans(9pt, words.cost) #box(width: 22mm, blank)],
)

#let answer(sheet) = {
  header(if data.several { sheet.key_heading } else { words.key })
  problem(sheet, sheet.solution)
  trace(sheet.columns, sheet.filled)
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
    ..data.overview.enumerate(start: 1).map(((number, (takes, path, cost))) => {
      (str(number), states(takes), states(path), cost)
    }).flatten(),
  )
}

#for sheet in data.sheets {
  page(if data.key { answer(sheet) } else { question(sheet) })
}
#if data.overview != () { page(overview) }
