import { useEffect, useState } from "preact/hooks";
import { noMicrophone } from "./state";

const SPEECH_LEVEL = 0.02;

interface Microphone {
  track: MediaStreamTrack;
  isLoud(): boolean;
}

/** Null until the player allows it. Without one they can still listen. */
export function useMicrophone(): Microphone | null {
  const [microphone, setMicrophone] = useState<Microphone | null>(null);
  const [unplugged, setUnplugged] = useState(0);
  useEffect(() => {
    const context = new AudioContext();
    const opening = navigator.mediaDevices.getUserMedia({ audio: true }).then(
      (stream) => {
        const [track] = stream.getAudioTracks();
        if (!track || context.state === "closed") return track;
        const analyser = new AnalyserNode(context, { fftSize: 16_384 });
        const samples = new Float32Array(analyser.fftSize);
        context.createMediaStreamSource(stream).connect(analyser);
        track.onended = () => setUnplugged(unplugged + 1);
        noMicrophone.value = false;
        setMicrophone({
          track,
          isLoud() {
            analyser.getFloatTimeDomainData(samples);
            return samples.some((sample) => sample > SPEECH_LEVEL);
          },
        });
        return track;
      },
      () => {
        noMicrophone.value = true;
      },
    );
    return () => {
      void context.close();
      void opening.then((track) => track?.stop());
    };
  }, [unplugged]);
  return microphone;
}
