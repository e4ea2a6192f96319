// Not a module, so that it runs before the first paint.
{
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const pageDefault = root.dataset.theme;
  const apply = () => {
    let chosen = null;
    try {
      chosen = JSON.parse(localStorage.getItem("chalker:theme") ?? "null");
    } catch {
      // Storage is refused, so nothing was chosen.
    }
    root.dataset.theme = chosen ?? pageDefault ?? (dark.matches ? "dark" : "light");
  };
  apply();
  dark.addEventListener("change", apply);
}
