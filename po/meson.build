translations = i18n.gettext(meson.project_name())
