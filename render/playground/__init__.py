"""The page in which a student draws mazes, plays searches and writes one. It is also the service's.

`cli`, `document` and `runtime` make the page. `play` and `student` answer it, in the browser.
"""
