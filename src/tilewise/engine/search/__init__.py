"""Expectimax over the network, behind one compiled entry point."""
