project('nqueens', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'org.nqueens.NQueens'
resource_path = '/' + application_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# With both bounds at the oldest supported release, later deprecations stay
# quiet and a call that is too new is flagged.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DG_LOG_DOMAIN="nqueens"',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wcast-align',
    '-Wdouble-promotion',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wswitch-enum',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Werror=implicit-function-declaration',
    '-Werror=incompatible-pointer-types',
  ),
  language: 'c',
)

math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
icu_dep = [dependency('icu-uc', include_type: 'system'), dependency('icu-i18n', include_type: 'system')]
pangocairo_dep = dependency('pangocairo', include_type: 'system')
if get_option('gui')
  gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
  subdir('ui')
endif

subdir('data')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
