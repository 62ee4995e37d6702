i18n.gettext(meson.project_name(), preset: 'glib', args: ['--keyword=nq_ngettext:1,2', '--add-comments=Translators'])
