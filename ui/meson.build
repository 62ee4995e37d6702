resource_list = configure_file(
  input: 'resources.xml.in',
  output: 'resources.xml',
  configuration: {'APPLICATION_ID': application_id, 'RESOURCE_PATH': resource_path},
)

resources = gnome.compile_resources('nq-resources', resource_list,
  source_dir: ['.', '../data'],
  c_name: 'nq',
)
