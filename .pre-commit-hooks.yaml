- id: dreadpress-check
  name: dreadpress check
  description: Stop a commit that leaves errors in the workspace.
  entry: dreadpress check
  language: python
  pass_filenames: false
  always_run: true # deleting a file can break another

- id: dreadpress-fix
  name: dreadpress lint --fix
  description: Mend the mistakes that Dreadpress can mend by itself.
  entry: dreadpress lint --fix
  language: python
  files: (^|/)content/
  pass_filenames: false
