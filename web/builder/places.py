from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

WEB = Path(__file__).resolve().parent.parent
ROOT = WEB.parent
SITE = ROOT / "site"
WHEELS = WEB / ".wheels"  # the Makefile fills it
NODE_MODULES = WEB / "node_modules"
HTML = Environment(loader=FileSystemLoader(WEB), autoescape=True, undefined=StrictUndefined)
