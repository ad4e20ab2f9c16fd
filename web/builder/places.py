from pathlib import Path

WEB = Path(__file__).resolve().parent.parent
ROOT = WEB.parent
SITE = ROOT / "site"
WHEELS = WEB / ".wheels"  # the Makefile fills it
NODE_MODULES = WEB / "node_modules"
