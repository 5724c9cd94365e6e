"""gunicorn --config deploy/gunicorn_settings.py wsgi:app"""

import logging

bind = "127.0.0.1:8000"
workers = 2
# Each of the 140 places in the two queues holds a thread, and the other pages need some too.
worker_class = "gthread"
threads = 148
# A big class's link is longer than gunicorn allows. nginx holds it to 64 KB.
limit_request_line = 0


def post_worker_init(worker: object) -> None:
    """From here on gunicorn's complaints quote the address, which has students' names in it."""
    logging.getLogger("gunicorn.error").setLevel(logging.CRITICAL)
