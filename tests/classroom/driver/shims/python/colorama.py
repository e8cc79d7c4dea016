"""Stands in for colorama where it is not installed. Colours play no part in marking."""


class NoColour:
    def __getattr__(self, name: str) -> str:
        return ""


def init(*values: object, **named: object) -> None:
    pass


Fore = Back = Style = NoColour()
deinit = just_fix_windows_console = init
