"""`sds serve`: the same conversation over HTTP, in a browser, by telephone and in a smart home."""
