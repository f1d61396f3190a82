# ./colony sweep examples/extending/final-size.yaml --allow-code --out results/final-size
name: The final size of an epidemic
scenario: epidemic.yaml
replicates: 10
vary:
  rules.plague.parameters.r0: [1.5, 2, 3]
series: {everySeconds: 5}
