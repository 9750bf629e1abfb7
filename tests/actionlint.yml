# The lint checks the GitHub workflows with this.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - actionlint=1.7.12
