# Build from the project's root: docker build -f docker/Dockerfile -t sds .
FROM python:3.11-slim-bookworm AS build
COPY pyproject.toml README.md LICENSE /source/
COPY sds /source/sds
COPY modules /source/modules
COPY domains /source/domains
RUN python -m venv /opt/sds && /opt/sds/bin/pip install --no-cache-dir '/source[serve,postgres]'

FROM python:3.11-slim-bookworm
COPY --from=build /opt/sds /opt/sds
RUN useradd --uid 10001 --create-home sds && install -d -o sds -g sds /models
USER 10001
ENV PATH=/opt/sds/bin:$PATH SDS_CACHE=/models HF_HOME=/models/huggingface
VOLUME /models
EXPOSE 8000
# The first start downloads and converts the models.
HEALTHCHECK --interval=10s --start-period=15m CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/health', timeout=5)"]
ENTRYPOINT ["sds"]
CMD ["serve", "--host", "0.0.0.0"]
