from ..routes import routes

router = routes("/api/leagues", "leagues")
