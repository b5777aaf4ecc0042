"""The parts that every answer is made of. They know no model."""
