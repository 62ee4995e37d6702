sources = files(
  'nq-announce.c', 'nq-announce.h',
  'nq-board-cursor.c', 'nq-board-cursor.h',
  'nq-board-gestures.c', 'nq-board-gestures.h',
  'nq-board-view.c', 'nq-board-view.h',
  'nq-browse-page.c', 'nq-browse-page.h',
  'nq-caption-row.c', 'nq-caption-row.h',
  'nq-export-dialog.c', 'nq-export-dialog.h',
  'nq-family-strip.c', 'nq-family-strip.h',
  'nq-figure-row.c', 'nq-figure-row.h',
  'nq-gallery.c', 'nq-gallery.h',
  'nq-header-bin.c', 'nq-header-bin.h',
  'nq-marking-panel.c', 'nq-marking-panel.h',
  'nq-page.c', 'nq-page.h',
  'nq-play-page.c', 'nq-play-page.h',
  'nq-prompt.c', 'nq-prompt.h',
  'nq-reading-chooser.c', 'nq-reading-chooser.h',
  'nq-search-view.c', 'nq-search-view.h',
  'nq-size-entry.c', 'nq-size-entry.h',
  'nq-solve-page.c', 'nq-solve-page.h',
  'nq-stage.c', 'nq-stage.h',
  'nq-task-bar.c', 'nq-task-bar.h',
  'nq-thumbnail.c', 'nq-thumbnail.h',
  'nq-toast.c', 'nq-toast.h',
  'nq-transport.c', 'nq-transport.h',
  'nq-widget-surface.c', 'nq-widget-surface.h',
  'nq-wrap-box.c', 'nq-wrap-box.h',
)
folders = include_directories('.')
uses = [model_dep, gtk_dep, adwaita_dep]

includes = custom_target(input: sources, kwargs: checked,
  command: [check_includes, 'gdk/(x11|wayland)', '@INPUT@'])
widgets_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-widgets', sources, includes, include_directories: folders, dependencies: uses))
