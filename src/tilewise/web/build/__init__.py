"""Makes the site's files from their sources: when a wheel is built, or at each start in a clone."""
