"""gunicorn --config deploy/gunicorn_settings.py wsgi:app"""

bind = "127.0.0.1:8000"
workers = 2
# A big class's link is longer than gunicorn allows. nginx holds it to 64 KB.
limit_request_line = 0
# gunicorn's warnings quote the address, which has students' names in it.
loglevel = "critical"
