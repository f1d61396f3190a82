scenario: puff.yaml
vary:
  fields.gas.diffusion: [100, 350, 1000]
