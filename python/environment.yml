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
  - ruff=0.16
  - mypy=1.20
  - pytest
  - pip
  - hatchling
  - python-build
