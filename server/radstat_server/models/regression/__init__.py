"""Linear, generalized linear and multinomial regression."""
