"""Washers, solved exactly."""
