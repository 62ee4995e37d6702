have_x86_kernels = host_machine.cpu_family() == 'x86_64'

config = configuration_data()
config.set10('NQ_HAVE_X86_KERNELS', have_x86_kernels)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('NQ_APPLICATION_ID', application_id)
config.set_quoted('NQ_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('NQ_RESOURCE_PATH', resource_path)
config.set_quoted('NQ_SCHEMA_DIR', get_option('prefix') / get_option('datadir') / 'glib-2.0/schemas')
config.set_quoted('NQ_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

# Each layer is a static library whose include path holds only the layers that it
# uses. `check-includes` runs before it compiles and refuses the ways round that.
check_includes = find_program('check-includes')
checked = {'output': 'includes-checked.h', 'capture': true}

subdir('engine')

foreach name : ['base', 'formats', 'narration', 'render', 'jobs', 'model']
  subdir(name) # sets sources, folders, uses, and the system headers that are barred
  includes = custom_target(name + '-includes', input: sources, output: name + '-includes-checked.h',
    capture: true, command: [check_includes, barred, '@INPUT@'])
  layer = declare_dependency(include_directories: folders, dependencies: uses,
    link_with: static_library('nq-' + name, sources, includes, include_directories: folders, dependencies: uses))
  set_variable(name + '_dep', layer)
endforeach

subdir('cli')

if get_option('gui')
  subdir('window')
endif
