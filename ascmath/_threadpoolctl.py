"""Lets threadpoolctl see and limit the library's threads."""

import threadpoolctl

from ascmath import _core


class AscmathController(threadpoolctl.LibController):
    user_api = "ascmath"
    internal_api = "ascmath"
    filename_prefixes = ("libascmath",)
    check_symbols = ("asc_get_num_threads",)

    def get_num_threads(self) -> int:
        return int(self.dynlib.asc_get_num_threads())

    def set_num_threads(self, num_threads: int) -> None:
        self.dynlib.asc_set_num_threads(num_threads)

    def get_version(self) -> str:
        return _core.version()


threadpoolctl.register(AscmathController)
