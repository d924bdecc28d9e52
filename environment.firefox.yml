# For the browser tests, on a machine that has no Firefox of its own.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - firefox=157.0
