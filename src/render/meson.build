sources = files(
  'nq-board-layout.c', 'nq-board-layout.h',
  'nq-canvas.c', 'nq-canvas.h',
  'nq-document.c', 'nq-document.h',
  'nq-draw-board.c', 'nq-draw-board.h',
  'nq-draw-density.c', 'nq-draw-density.h',
  'nq-draw-hint.c', 'nq-draw-hint.h',
  'nq-draw-labels.c', 'nq-draw-labels.h',
  'nq-draw-plot.c', 'nq-draw-plot.h',
  'nq-draw-squares.c', 'nq-draw-squares.h',
  'nq-draw-step.c', 'nq-draw-step.h',
  'nq-draw-tree.c', 'nq-draw-tree.h',
  'nq-draw-uses.c', 'nq-draw-uses.h',
  'nq-figure.c',
  'nq-palette.c', 'nq-palette.h',
  'nq-picture-file.c', 'nq-picture-file.h',
  'nq-shapes.c', 'nq-shapes.h',
  'nq-sheets.c',
  'nq-slides.c',
  'nq-text.c', 'nq-text.h',
  'nq-viewport.c', 'nq-viewport.h',
)
folders = include_directories('.')
uses = [narration_dep, pangocairo_dep, math_dep]

includes = custom_target(input: sources, kwargs: checked,
  command: [check_includes, 'gio/', '@INPUT@'])
render_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-render', sources, includes, include_directories: folders, dependencies: uses))
