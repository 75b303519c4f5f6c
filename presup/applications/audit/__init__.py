"""Finds the questions of an examination that assume what the witness never conceded."""

from presup.applications.audit.auditor import audit

__all__ = ["audit"]
