"""Discord's per-route rate limits, with the headers by which it announces them."""

import time

ROUTE_LIMITS = {
    ("POST", "/api/channels/{channel}/messages"): (5, 5.0),
    ("PATCH", "/api/channels/{channel}/messages/{id}"): (5, 5.0),
    ("GET", "/api/channels/{channel}/messages"): (5, 5.0),
    ("PUT", "/api/channels/{channel}/messages/pins/{id}"): (5, 5.0),
    ("GET", "/api/guilds/{guild}/members/{user}"): (5, 1.0),
    ("POST", "/api/users/@me/channels"): (5, 1.0),
}
"""Requests and seconds, for each channel or server. Discord publishes no figures: these are plausible ones."""


class Buckets:
    def __init__(self):
        self.limits = {}
        self._windows = {}

    def take(self, request):
        """The seconds that this request is too early by, or 0, and the headers for its answer."""
        route = request.method, request.match_info.route.resource and request.match_info.route.resource.canonical
        if route not in self.limits:
            return 0, {}
        (most, seconds), now = self.limits[route], time.monotonic()
        key = route, request.match_info.get("channel") or request.match_info.get("guild")
        ends, used = self._windows.get(key, (0, 0))
        ends, used = (ends, used + 1) if now < ends else (now + seconds, 1)
        self._windows[key] = ends, used
        headers = {
            "X-RateLimit-Bucket": "".join(route),
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(max(0, most - used)),
            "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
        }
        return (ends - now if used > most else 0), headers
