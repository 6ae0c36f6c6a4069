"""The bot of pipecat_peer.py for several callers, each on a port: WHISPER VOICE PORT...

The calls share one Whisper and one voice, which Pipecat does not do by itself.
"""

import asyncio
import logging
import sys
from pathlib import Path

import pipecat_peer as peer
from pipecat.frames.frames import InputAudioRawFrame, OutputAudioRawFrame
from pipecat.serializers.base_serializer import FrameSerializer
from pipecat.transports.websocket import server


class RawAudio(FrameSerializer):
    async def serialize(self, frame):
        return frame.audio if isinstance(frame, OutputAudioRawFrame) else None

    async def deserialize(self, data):
        return InputAudioRawFrame(audio=data, sample_rate=16_000, num_channels=1)


async def serve(whisper: Path, voice: Path, ports: list[int]) -> None:
    first_stt, first_tts, rate = peer.load_models(whisper, voice, tuned=True)
    peer.WhisperSTTService._load = lambda self: setattr(self, "_model", first_stt._model)
    type(first_tts._voice).load = lambda *_, **__: first_tts._voice
    runner = peer.WorkerRunner(handle_sigterm=True)
    for port in ports:
        settings = peer.WhisperSTTService.Settings(model=str(whisper), no_speech_prob=1.0)
        stt = peer.WhisperSTTService(device="cpu", compute_type="int8", settings=settings)
        settings = peer.PiperTTSService.Settings(voice=voice.stem)
        tts = peer.PiperTTSService(download_dir=voice.parent, settings=settings)
        listening = peer.LLMUserAggregatorParams(vad_analyzer=peer.SileroVADAnalyzer())
        turns = peer.LLMContextAggregatorPair(peer.LLMContext(), user_params=listening)
        options = server.SingleClientWebsocketServerParams(
            audio_in_enabled=True, audio_out_enabled=True, serializer=RawAudio()
        )
        line = server.SingleClientWebsocketServerTransport(options, "127.0.0.1", port)
        stages = [line.input(), stt, turns.user(), peer.FixedReply(), tts, line.output()]
        worker = peer.PipelineWorker(
            peer.Pipeline([*stages, turns.assistant()]),
            params=peer.PipelineParams(audio_out_sample_rate=rate),
            enable_rtvi=False,
            idle_timeout_secs=None,
        )
        await runner.add_workers(worker)
    await runner.run()


if __name__ == "__main__":
    logging.getLogger("websockets").setLevel(logging.CRITICAL)  # the probes of its ports
    asyncio.run(serve(Path(sys.argv[1]), Path(sys.argv[2]), [int(port) for port in sys.argv[3:]]))
