"""The time zones that hosts mean by each abbreviation."""

from collections.abc import Mapping

ANYWHERE = "*"

# Each abbreviation's zones, with the regions where it means that one. ANYWHERE marks what it means in any other
# region; an abbreviation with no such zone is ambiguous. Hosts write EST all year round, so the abbreviations for
# standard and summer time both stand for the zone, whose own rules say which is in force.
_ROWS: Mapping[str, Mapping[str, str]] = {
    "ET EST EDT HE HNE HAE": {"America/New_York": ANYWHERE, "Australia/Sydney": "AU"},
    "CT CDT HNC HAC": {"America/Chicago": ANYWHERE, "America/Mexico_City": "MX", "Australia/Adelaide": "AU"},
    "CST": {
        "America/Chicago": "US CA",
        "America/Mexico_City": "MX BZ CR GT HN NI SV",
        "Asia/Shanghai": "CN TW MO",
        "America/Havana": "CU",
    },
    "CDMX": {"America/Mexico_City": ANYWHERE},
    "MT MST MDT HNR HAR": {"America/Denver": ANYWHERE, "America/Mazatlan": "MX"},
    "PT PDT HNP HAP": {"America/Los_Angeles": ANYWHERE},
    "PST": {"America/Los_Angeles": ANYWHERE, "Asia/Manila": "PH"},
    "AKT AKST AKDT": {"America/Anchorage": ANYWHERE},
    "HT HST": {"Pacific/Honolulu": ANYWHERE},
    "AST": {"America/Halifax": "CA BM", "America/Puerto_Rico": "US PR DO TT BB", "Asia/Riyadh": "SA KW QA BH IQ"},
    "ADT HNA HAA": {"America/Halifax": ANYWHERE},
    "NT NST NDT": {"America/St_Johns": ANYWHERE},
    "BRT": {"America/Sao_Paulo": ANYWHERE},
    "ART": {"America/Argentina/Buenos_Aires": ANYWHERE},
    "CLT CLST": {"America/Santiago": ANYWHERE},
    "COT": {"America/Bogota": ANYWHERE},
    "PET": {"America/Lima": ANYWHERE},
    "VET": {"America/Caracas": ANYWHERE},
    "UTC GMT": {"UTC": ANYWHERE},
    "UK": {"Europe/London": ANYWHERE},
    "BST": {"Europe/London": ANYWHERE, "Asia/Dhaka": "BD"},
    "WET WEST WEZ": {"Europe/Lisbon": ANYWHERE},
    "CET CEST MEZ MESZ HEC": {"Europe/Berlin": ANYWHERE, "Europe/Paris": "FR", "Europe/Madrid": "ES"},
    "EET EEST OEZ": {"Europe/Athens": ANYWHERE},
    "MSK": {"Europe/Moscow": ANYWHERE},
    "IST": {"Asia/Kolkata": "IN LK", "Europe/Dublin": "IE", "Asia/Jerusalem": "IL"},
    "WAT": {"Africa/Lagos": ANYWHERE},
    "CAT": {"Africa/Maputo": ANYWHERE},
    "EAT": {"Africa/Nairobi": ANYWHERE},
    "SAST": {"Africa/Johannesburg": ANYWHERE},
    "GST": {"Asia/Dubai": ANYWHERE},
    "PKT": {"Asia/Karachi": ANYWHERE},
    "ICT": {"Asia/Bangkok": ANYWHERE},
    "SGT": {"Asia/Singapore": ANYWHERE},
    "HKT": {"Asia/Hong_Kong": ANYWHERE},
    "PHT": {"Asia/Manila": ANYWHERE},
    "JST": {"Asia/Tokyo": ANYWHERE},
    "KST": {"Asia/Seoul": ANYWHERE},
    "AWST": {"Australia/Perth": ANYWHERE},
    "AET AEDT": {"Australia/Sydney": ANYWHERE},
    "ACDT": {"Australia/Adelaide": ANYWHERE},
    # These are the exception: December is summer there, and the states that keep standard time all year write them.
    "AEST": {"Australia/Brisbane": ANYWHERE},
    "ACST": {"Australia/Darwin": ANYWHERE},
    "NZT NZST NZDT": {"Pacific/Auckland": ANYWHERE},
}
MEANINGS = {abbreviation: zones for row, zones in _ROWS.items() for abbreviation in row.split()}

# These are ordinary words too, so they count as zones only in capitals.
ALSO_WORDS = frozenset(["HE", "HAP", "ART", "COT", "PET", "VET", "WET", "WEST", "CAT", "EAT", "WAT"])
