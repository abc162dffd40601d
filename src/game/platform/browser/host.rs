//! What `web/site/host.js` does for the game.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn reveal();
    #[wasm_bindgen(js_name = reportFrame)]
    pub fn report_frame(json: &str);

    /// Each of these three throws the name of the browser's error.
    #[wasm_bindgen(catch, js_name = readStored)]
    pub fn read_stored(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeStored)]
    pub fn write_stored(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeStored)]
    pub fn remove_stored(key: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    /// At most that many bytes of a file that was just chosen or dropped.
    #[wasm_bindgen(js_name = readUpload)]
    pub fn read_upload(name: &str, most: u32) -> Option<Vec<u8>>;
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = copyLink)]
    pub fn copy_link(query: &str);
    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(is_wanted: bool);

    /// Has `wake` called whenever there is a new event.
    pub fn listen(wake: JsValue);
    #[wasm_bindgen(js_name = nextEvent)]
    pub fn next_event() -> Option<String>;

    #[wasm_bindgen(js_name = startWorker)]
    pub fn start_worker() -> u32;
    #[wasm_bindgen(js_name = sendToWorker)]
    pub fn send_to_worker(worker: u32, message: &[u8]);
    /// The oldest answer. It throws if the worker has failed.
    #[wasm_bindgen(catch, js_name = receiveFromWorker)]
    pub fn receive_from_worker(worker: u32) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(js_name = stopWorker)]
    pub fn stop_worker(worker: u32);
    /// For a worker to call.
    #[wasm_bindgen(js_name = answerPage)]
    pub fn answer_page(message: &[u8]);
}
