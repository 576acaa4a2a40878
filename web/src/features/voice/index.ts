export { Call } from "./Call";
export { MicButton } from "./MicButton";
export { VoiceDialog } from "./VoiceDialog";
