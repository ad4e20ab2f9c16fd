// The dialog in which the host gives a gift its picture, from a camera or a file.
import { useEffect, useRef, useState } from "preact/hooks";
import { isHandheld } from "../../../platform";
import { act, say } from "../../game";
import { addPicture, giftPictures, removePicture } from "../../pictures";
import type { BoardWord, StealScreen } from "../../protocol";
import { Dialog, Key } from "../parts";
import { usePastedPictures } from "./pasted-pictures";

/** Shows a gift's picture, and offers to take, choose or remove it. It closes once a new picture is kept. */
export function PictureDialog({ shown, gift, onClose }: { shown: StealScreen; gift: number; onClose: () => void }) {
  const [trouble, setTrouble] = useState<BoardWord | null>(null);
  const [isFilming, setFilming] = useState(false);
  const picture = giftPictures.value[gift];
  const close = () => {
    onClose();
    // The room has waited for the host, which must cost the next player no time.
    if (shown.timer) act({ what: "restart-timer" });
  };
  const add = (file: Blob) => {
    setTrouble(null);
    void addPicture(gift, file).then((failure) => (failure ? setTrouble(failure) : close()));
  };
  const giveUpFilming = () => {
    setFilming(false);
    setTrouble("no-camera");
  };
  usePastedPictures(add);
  return (
    <Dialog heading={shown.gifts[gift]?.name ?? ""} onClose={close} wayOut="close">
      {picture && !isFilming && <img class="viewfinder" src={picture.large} alt="" />}
      {isFilming && <Webcam onPhoto={add} onFailure={giveUpFilming} />}
      {trouble && (
        <p class="trouble" role="alert">
          {say(trouble)}
        </p>
      )}
      {isHandheld && <FileKey label={say("take-photo")} capture="environment" onFile={add} />}
      {!isHandheld && !isFilming && <Key onClick={() => setFilming(true)}>{say("use-camera")}</Key>}
      <FileKey label={say("choose-picture")} onFile={add} />
      {picture && <Key onClick={() => removePicture(gift)}>{say("remove-picture")}</Key>}
      {!isHandheld && <p>{say("picture-how")}</p>}
    </Dialog>
  );
}

/** A button that opens the device's file chooser or, with `capture`, a phone's own camera. */
function FileKey({ label, capture, onFile }: { label: string; capture?: "environment"; onFile: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const takeFile = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    currentTarget.value = ""; // Otherwise choosing the same file again would do nothing.
  };
  return (
    <>
      <Key onClick={() => input.current?.click()}>{label}</Key>
      <input ref={input} type="file" accept="image/*" capture={capture} hidden onChange={takeFile} />
    </>
  );
}

/** What a computer's camera sees, with a button that takes a photo. The camera is on only while this is shown. */
function Webcam({ onPhoto, onFailure }: { onPhoto: (photo: Blob) => void; onFailure: () => void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [isLive, setLive] = useState(false);
  useEffect(() => {
    const start = async () => {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { width: { ideal: 1280 } } });
      if (video.current) video.current.srcObject = stream;
      return stream;
    };
    const starting = start().catch(onFailure);
    return () => void starting.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
  }, []);
  const takePhoto = () => {
    if (!video.current) return;
    const canvas = new OffscreenCanvas(video.current.videoWidth, video.current.videoHeight);
    canvas.getContext("2d")?.drawImage(video.current, 0, 0);
    canvas.convertToBlob().then(onPhoto, onFailure);
  };
  return (
    <>
      <video ref={video} class="viewfinder" autoplay muted playsInline onPlaying={() => setLive(true)} />
      <Key kind="main" disabled={!isLive} onClick={takePhoto}>
        {say("take-photo")}
      </Key>
    </>
  );
}
