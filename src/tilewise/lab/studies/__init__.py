"""The guide's advice, put to the test: each claim is measured on programs that play."""
