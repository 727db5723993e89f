#let data = json(bytes(sys.inputs.data))
#set document(title: data.title)
// Beamer's own 16:9 page, so that \includepdf needs no scaling.
#set page(width: 160mm, height: 90mm, margin: 0pt, fill: rgb(data.background))
#set text(lang: data.lang, size: 8pt, fill: rgb(data.background))

#for slide in data.pages {
  page({
    // Under the picture, which draws its own title: this one is for bookmarks and search.
    place(center + horizon, heading(slide.title))
    place(image(slide.file, width: 100%, height: 100%, fit: "contain", alt: slide.alt))
  })
}
