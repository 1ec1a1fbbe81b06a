// Each page is one SVG.
#let data = json(bytes(sys.inputs.data))
#set document(title: data.title, date: none)
#set page(width: data.size.at(0) * 1pt, height: data.size.at(1) * 1pt, margin: 0pt)

#for drawing in data.pages {
  page(image(bytes(drawing), format: "svg", width: 100%, height: 100%))
}
