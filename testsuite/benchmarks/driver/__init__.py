"""The parts of run.py, a module a job."""
