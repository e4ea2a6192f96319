"""Writing the pocket app: a static site that runs the referee in the phone."""
