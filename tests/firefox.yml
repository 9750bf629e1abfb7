# The browser tests check the fingerprints in this. Firefox's package leaves out the libraries that it loads.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - firefox=157.0
  - geckodriver=0.37.1
  - gtk3=3.24.52
  - alsa-lib=1.2.16.1
  - dbus=1.16.2
