sources = files(
  'nq-palette.c', 'nq-palette.h',
  'nq-text.c', 'nq-text.h',
  'board/nq-board-layers.h',
  'board/nq-board-layout.c', 'board/nq-board-layout.h',
  'board/nq-canvas.c', 'board/nq-canvas.h',
  'board/nq-draw-board.c', 'board/nq-draw-board.h',
  'board/nq-draw-density.c',
  'board/nq-draw-hint.c',
  'board/nq-draw-labels.c',
  'board/nq-draw-squares.c',
  'board/nq-draw-step.c',
  'board/nq-draw-thumbnail.c',
  'board/nq-draw-uses.c',
  'board/nq-shapes.c',
  'board/nq-viewport.c', 'board/nq-viewport.h',
  'chart/nq-draw-plot.c', 'chart/nq-draw-plot.h',
  'chart/nq-draw-tree.c', 'chart/nq-draw-tree.h',
  'document/nq-document.c', 'document/nq-document.h',
  'document/nq-figure.c',
  'document/nq-picture-file.c',
  'document/nq-sheets.c',
  'document/nq-slides.c',
)
folders = include_directories('.', 'board', 'chart', 'document')
uses = [narration_dep, pangocairo_dep, math_dep]
barred = 'gio/'
