# After `pre-commit install`, each commit is checked by the Dreadpress on your PATH.
repos:
  - repo: local
    hooks:
      - id: dreadpress-check
        name: dreadpress check
        entry: dreadpress check
        language: system
        pass_filenames: false
        always_run: true # deleting a file can break another
