"""Differential testing of the translator with generated CUDA programs. See README.md."""
