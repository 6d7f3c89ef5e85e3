"""The whole public API for plugin authors. Everything else, but for `skirmish.testing`, is internal."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from skirmish.core.api import *  # noqa: F403
else:

    def __getattr__(name):
        # Loaded on first use, so that rolling a die does not wait for the whole engine.
        if name in ("analysis", "cli", "core", "files", "testing", "views"):
            raise AttributeError(name)
        from skirmish.core import api

        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module 'skirmish' has no attribute '{name}'")
        return getattr(api, name)

    def __dir__():
        return __getattr__("__all__")
