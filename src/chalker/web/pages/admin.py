"""The organiser's desk, and the boards' QR cards."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from .render import render

router = APIRouter(include_in_schema=False)


@router.get("/organiser")
async def organiser() -> HTMLResponse:
    return render("admin/organiser.html")


@router.get("/organiser/cards")
async def cards() -> HTMLResponse:
    return render("admin/cards.html")
