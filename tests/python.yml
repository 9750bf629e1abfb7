# The tests run exported NumPy scripts in this.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  - numpy=2.5.5
