# What ./check needs for python/. Without micromamba it installs requirements.txt instead.
name: cellcolony
channels:
  - conda-forge
dependencies:
  - python=3.12
  - gymnasium=1.2
  - jpype1
  - stable-baselines3
  - pytorch-cpu
  - onnx
  - onnxscript
  - pandas
  - pandas-stubs
  - ruff=0.16
  - mypy=1.20
  - pytest
  - pip
  - hatchling
  - python-build
