"""The folders that the build reads and writes, and the loader of its HTML templates."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from web.builder.site_address import site_address

WEB = Path(__file__).resolve().parent.parent
ROOT = WEB.parent
SITE = ROOT / "site"
GUIDE_SOURCE = ROOT / "docs" / "guide"
WHEELS = WEB / ".wheels"  # The Makefile installs the page's Python libraries here.
NODE_MODULES = WEB / "node_modules"
HTML = Environment(loader=FileSystemLoader(WEB), autoescape=True, undefined=StrictUndefined)
HTML.globals["site_address"] = site_address
