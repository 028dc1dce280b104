package shell

// WritePicked is what follows a choice in the picker for saving.
var WritePicked = (*Shell).write
