"""The trigger registry: matches the YAML's patterns and fills its templates."""
